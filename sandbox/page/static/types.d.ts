// What sandbox/page/views.py and server.py send, for the type checker only.

type Labels = Record<string, string>;

interface State {
  revision: string;
  labels: Labels;
  scene: Scene | null;
}

interface Scene {
  id: string;
  group: { id: number; title: string };
  appLabel: string | null;
  knowsOnePerson: boolean;
  people: { id: number; name: string; role: string }[];
  hints: Hint[];
  chats: Record<number, Chat>;
}

interface Hint {
  text: string;
  person: number;
  chat: number;
  draft: string;
}

interface Chat {
  /** Those that everybody shares. */
  messages: Message[];
  onePerson: Message[];
  /** The ids of all that a person sees, for those who have a one-person message. */
  order: Record<number, number[] | undefined>;
  pinned: number | null;
  commands: [name: string, description: string][];
}

interface Message {
  id: number;
  onePerson: boolean;
  replaces: number | null;
  edits: number;
  sender: number;
  name: string;
  text: string;
  entities: Entity[];
  keyboard: Key[][];
  forceReply: boolean;
  replyTo: number | null;
  file: Attachment | null;
}

interface Entity {
  type: string;
  offset: number;
  length: number;
  url?: string;
}

interface Key {
  text: string;
  style?: string;
  url?: string;
  callback_data?: string;
  web_app?: { url: string };
  copy_text?: { text: string };
}

interface Attachment {
  url: string;
  isPhoto: boolean;
  name: string | null;
  size: number;
}

// What the page's own modules pass to each other.

interface Place {
  scene: string;
  person: number;
  chat: number;
  /** The last message seen in each chat. */
  read: Record<number, number | undefined>;
}

interface Page {
  labels: Labels;
  press(message: Message, key: Key): Promise<void>;
  follow(url: string): Promise<void>;
  reveal(id: number): void;
  replyTo(message: Message): void;
  sendCommand(text: string): Promise<unknown>;
}
