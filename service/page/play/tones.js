// @ts-nocheck
// Whether a verdict is good news, bad or in doubt, for its colour and its sound.

const KINDS = {
  good: ["take", "grab", "place", "weapon", "kill"],
  bad: [
    "wrong_claim",
    "false_grab",
    "out_of_turn",
    "illegal_weapon",
    "wrong_target",
    "early_flip",
    "idle_discard",
    "second_discard",
  ],
  doubt: ["unsure", "tie", "match", "answer", "challenge", "special", "hand", "buzz"],
  win: ["winner"],
};

export const toneOf = ({ kind }) => Object.keys(KINDS).find((tone) => KINDS[tone].includes(kind)) ?? "";
