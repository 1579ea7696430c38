// What the lock and the search add to the base: their attributes name a puzzle.

import type { CheckedPuzzle } from "../../engine/types.js";
import type { Language } from "../../text/language.js";
import { type PuzzleInput, puzzleInput } from "./attributes.js";
import { BaseElement } from "./base-element.js";
import type { Palette } from "./host-theme.js";
import { PuzzleAttributes, REFLECTED_PUZZLE } from "./puzzle-attributes.js";

export abstract class PuzzleElement<Model, EventName extends string> extends BaseElement<
  PuzzleAttributes,
  Model,
  EventName
> {
  static override attributes = { ...BaseElement.attributes, ...REFLECTED_PUZZLE };

  /** Checks the subclass's own attributes, and returns any whose change makes a new puzzle. */
  protected abstract variant(): string;
  /** Builds the model of a new puzzle. */
  protected abstract open(puzzle: PuzzleInput): Model;

  protected readSettings(): PuzzleAttributes {
    return new PuzzleAttributes(puzzleInput(this), this.variant());
  }

  protected override checkSettings(attributes: PuzzleAttributes): void {
    attributes.check();
  }

  protected override areSame(one: PuzzleAttributes, other: PuzzleAttributes): boolean {
    return one.meansTheSameAs(other);
  }

  protected build(attributes: PuzzleAttributes): Model {
    return this.open(attributes.input);
  }

  /** The puzzle in its fixed form. There must be a model. */
  protected get puzzle(): CheckedPuzzle {
    return (this.built as { settings: PuzzleAttributes }).settings.check();
  }

  protected get language(): Language {
    return this.frame.language;
  }

  /** The colours that the frame gives its content, for what CSS does not draw. */
  protected get palette(): Palette {
    return this.frame.palette;
  }

  /** 1 at the browser's usual font size, and 2 at twice that. */
  protected get textScale(): number {
    return this.frame.textScale;
  }

  protected announce(text: string): void {
    this.frame.announce(text);
  }
}
