export interface Step {
  heading: string;
  label: string;
}

/** A lesson's states in order, from its opening on. */
export interface Steps {
  readonly all: readonly Step[];
  /** Returns the number, from 0, of the step that the reader has come to. It changes no value. */
  begin(): number;
  show(index: number): void;
  /** Goes back to the text, at the step that was shown last. */
  end(): void;
}
