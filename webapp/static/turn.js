// The turn that the viewer is playing.

import { act } from "./acting.js";
import { change } from "./state.js";
import { button } from "./widgets.js";
import { words } from "./words.js";

/** @type {number | null} Of several who act at once, the one that the viewer has taken up. */
let inHand = null;

/** @type {(fight: Fight) => Turn | undefined} */
export const turnInHand = ({ turns }) =>
  turns.find((each) => each.character === inHand) ?? turns[0];

/** @param {number} character */
export function takeTurnOf(character) {
  inHand = character;
  change();
}

/** @param {Fight} fight */
export function endTurnButton(fight) {
  const character = turnInHand(fight)?.character;
  const props = { key: `${character} ${fight.round}`, class: "main" };
  return (
    character !== undefined &&
    button(words.endTurn, () => act({ do: "end-turn", character }), props)
  );
}
