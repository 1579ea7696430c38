// The tags in React's and Preact's JSX. Nothing here imports either, and a declaration file may
// extend a module that is not installed, so a project without them is not disturbed.

import type { Digits } from "../engine/types.js";
import type { LockEventMap } from "./events.js";
import type { ExerciseProperties } from "./exercise/types.js";
import type { LockProperties } from "./lock/types.js";
import type { SearchProperties } from "./search/types.js";

/** What a property reads as, or its attribute's spelling. */
type Settable<Value> = Value extends boolean
  ? boolean | "on" | "off" | ""
  : Value extends string | number
    ? string | number
    : Value extends (infer Item)[]
      ? readonly (Item | number)[] | string
      : Value;

type OwnProps<Properties> = {
  [Name in Exclude<keyof Properties, "ready" | "state"> as Properties[Name] extends CallableFunction
    ? never
    : Name]?: Settable<Properties[Name]> | null | undefined;
} & {
  [Type in keyof LockEventMap as `on${Type}`]?: ((event: LockEventMap[Type]) => void) | undefined;
} & {
  digits?: Digits | null | undefined;
  theme?: "light" | "dark" | "auto" | null | undefined;
  "dead-ends"?: string | undefined;
  /** React 18 does not turn `className` into this on a custom element. */
  class?: string | undefined;
};

/** `Common` is the framework's own props for any element. */
type Props<Common, Instance, Properties> = Omit<Common, keyof OwnProps<Properties> | "ref"> &
  OwnProps<Properties> & {
    ref?: { current: HTMLElement | null } | ((element: Instance | null) => void) | null | undefined;
  };

/** A base of the framework's list, so that a project that declares the tags itself still may. */
interface Tags<Common> {
  "open-the-lock": Props<Common, HTMLElementTagNameMap["open-the-lock"], LockProperties>;
  "open-the-lock-search": Props<
    Common,
    HTMLElementTagNameMap["open-the-lock-search"],
    SearchProperties
  >;
  "open-the-lock-exercise": Props<Common, HTMLElement & ExerciseProperties, ExerciseProperties> & {
    "python-url"?: string | undefined;
  };
}

// @ts-ignore: React may be installed without its types
declare module "react" {
  namespace JSX {
    // @ts-ignore: these names are React's
    interface IntrinsicElements extends Tags<HTMLAttributes<HTMLElement> & Attributes> {}
  }
}

declare module "preact" {
  namespace JSX {
    // @ts-ignore: Preact may not be installed
    interface IntrinsicElements extends Tags<import("preact").HTMLAttributes<HTMLElement>> {}
  }
}
