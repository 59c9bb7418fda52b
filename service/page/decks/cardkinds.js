// @ts-nocheck
// What a card can be, in the players' words.

export const REWARDS = { own: "One person", any: "A group", all: "A gold eggplant" };

const PARTY = { ...REWARDS, action: "An action card" };
const KILL = { emoji: "An Emoji", weapon: "A weapon", action: "A special action" };

export const kindsOf = (game) => ({ "emoji-party": PARTY, "kill-them-all": KILL })[game] ?? { ...KILL, ...PARTY };

export const EFFECTS = {
  none: "Nothing to keep track of",
  reverse: "Play turns round",
  skip: "The next player is skipped",
  "swap-decks": "Swap decks with the next",
  "bar-next-race": "Sit the next race out",
  race: "Everyone races",
  "all-flip": "Everyone flips",
};
