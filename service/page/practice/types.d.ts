// Types that the practice scripts share.

export type Run = Api["PracticeRun"];
export type Attempt = Api["Tried"];
export type Choices = Api["PracticeChoices"];
export type Kind = Run["kind"];
export type Mode = Run["mode"];

/** Runs of one contest can be compared. */
export type Contest = Pick<Run, "deck" | "kind" | "mode">;
/** What is about to be played. */
export type Plan = Contest & { player: string; rival: string };
/** The picture of each of a deck's symbols and what it is called, by its name. */
export type Symbols = Map<string, { picture: string; label: string }>;

/** What a run gives its rounds. */
export interface Stage {
  table: HTMLElement;
  hasHints: boolean;
  /** Starts the clock, which runs until the round's attempt is in. */
  shown: (at: number) => void;
  ended: Promise<unknown>;
}

/** A symbol to tap. `at` is its middle and radii, as shares of its card. */
export interface Spot {
  name: string;
  label: string;
  at: number[];
  isRight: boolean;
  /** It lies where the last pair's symbol was. */
  isOverLast?: boolean;
  picture?: string;
}

export interface Outcome {
  run: Run;
  /** Before this run. */
  best?: Run;
  rival?: import("./rivals.js").Rival;
}
