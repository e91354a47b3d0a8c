// Drawing

type Props = Record<string, any>;
type Child = Described | string | false | 0 | null | undefined | Child[];
interface Described {
  tag: string;
  props: Props;
  children: Child[];
}

// What the server sends: webapp/views/ and webapp/wording.py

type Point = [number, number];
type Values = Record<string, any>;
interface Answer {
  status: number;
  data: any;
}
interface Campaign {
  id: number;
  title: string;
}
interface Named {
  id: number;
  name: string;
}
interface Labelled {
  id: number;
  label: string;
}
interface Option {
  value: any;
  label: string;
}

interface Wording {
  language: string;
  words: Record<string, string>;
  lists: {
    tiles: Record<string, string>;
    usualEffects: string[];
    fields: Field[];
    mechanicFields: Field[];
    blanks: Record<string, Values>;
    blankMechanic: Values;
  };
}
interface Field {
  key: string;
  label: string;
  kind: string;
  options: Option[];
  needs: [string, unknown[]] | null;
}

interface View extends Campaign {
  revision: number;
  basis: string;
  isMaster: boolean;
  timer: { text: string; seconds: number | null } | null;
  ownMove: number | null;
  isSessionOpen: boolean;
  own: number | null;
  characters: Character[];
  fight: Fight | null;
  scene: CurrentScene | null;
  undo: { entry: number; text: string } | null;
  loot: { ref: string; title: string; pile: string }[];
  open: OpenRoll[];
  journal: { id: number; text: string; isUndone: boolean }[];
}
interface Character extends Named {
  isNpc: boolean;
  isMine: boolean;
  isOffstage: boolean;
  isRevealed: boolean;
  isDown: boolean;
  isDying: boolean;
  status: string;
  health: number;
  defence: number | null;
  inspiration: number | null;
  sheet: string | null;
}
interface Fight {
  round: number;
  turn: number;
  rows: string[] | null;
  zones: string[] | null;
  fighters: Fighter[];
  turns: Turn[];
  isDecided: boolean;
}
interface Fighter {
  id: number;
  token: string;
  side: number;
  cell: Point | null;
  zone: number | null;
  isActing: boolean;
}
interface Turn {
  character: number;
  left: string;
  reach: Point[];
  zoneCosts: string[];
  canDelay: boolean;
}
interface CurrentScene {
  serial: number;
  name: string;
  notes: string;
  checks: string[];
  hasLoot: boolean;
  hasNpcs: boolean;
  hasAmbush: boolean;
}
interface OpenRoll {
  id: number;
  text: string;
  calls: Offer[];
  rerolls: Offer[];
  isPressing?: boolean;
  tune?: { character: number; stat: { key: string; label: string }; label: string } | null;
}
interface Offer {
  label: string;
  action: Action;
}

interface Sheet extends Named {
  archetype: string;
  isMine: boolean;
  portrait: string;
  figures: string[];
  stats: Stat[];
  sections: { key: string; label: string; kind: string; entries: Entry[] }[];
  weapons: Named[];
  usualWeapon: number;
  abilities: (Named & { isReaction: boolean })[];
  description: string;
  backstory: string;
}
interface Stat {
  key: string;
  label: string;
  rank: string;
  modifier: string;
}
interface Entry {
  id: number;
  section: string;
  title: string;
  details: string;
  text: string;
  use: number | null;
  isCounted: boolean;
  values: Values;
  inner: Entry | null;
}
interface Odds {
  isRolled: boolean;
  about: string;
  modifier: string;
  working: string;
  chance: string | null;
  toggles: Labelled[];
  needsTarget: boolean;
  isArea: boolean;
  byEffort: boolean;
  heals: boolean;
  targets: (Labelled & { warning: string })[];
}

interface Scene extends Named {
  revision: number;
  canRevert: boolean;
  text: string;
  notes: string;
  rows: string[] | null;
  npcs: SceneNpc[];
  checks: string[];
  loot: string[];
}
interface SceneNpc {
  name: string;
  figures: string;
  side: number;
  cell: Point | null;
  inAmbush: boolean;
}

// What the page sends: webapp/actions.py

interface Action {
  do: string;
  [field: string]: unknown;
}
interface Command {
  name: string;
  character?: number;
  ref?: string;
  answers?: Record<string, string>;
}
interface Tuning {
  stat?: string;
  difficulty?: number | null;
  bonus: number;
  edge: number;
  toggles: number[];
}
interface Done {
  scene?: number | null;
  question?: { key: string; prompt: string; shape: string; options: Option[]; ticked: string[] };
}

// The page's own

interface Seat {
  view: View | null;
  tab: string;
  character: number | null;
  scene: number | null;
  chosen: Set<number>;
  result: { id: number; text: string } | null;
  dismissed: Set<number>;
  fetched: Map<string, { version: unknown; isLoading: boolean; ticket?: symbol; data?: any }>;
}
interface State extends Seat {
  campaigns: Campaign[] | null;
  campaign: number | null;
  dialog: { title: string; content: () => Child } | null;
  notice: string;
  refusal: string;
  isOffline: boolean;
  pending: number;
}

interface Board {
  key: string;
  caption: string;
  rows: string[];
  reach: Point[];
  tokens: Token[];
  onCell(cell: Point): unknown;
  onToken(id: number): unknown;
  onDrop(id: number, cell: Point): unknown;
  onPaint?(cells: Point[]): unknown;
}
interface Token {
  id: number;
  cell: Point;
  mark: string;
  label: string;
  looks: string;
  mayDrag: boolean;
}
interface Camera {
  x: number;
  y: number;
  zoom: number;
  width: number;
  height: number;
}
interface Gesture {
  kind: "pan" | "drag" | "paint";
  start: Point;
  at: Point;
  token?: Token;
  hasMoved: boolean;
  cells: Point[];
}
type MapEvent = PointerEvent & { currentTarget: SVGSVGElement };
