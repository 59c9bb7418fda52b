// Types that every script can name in JSDoc. scripts/lint-page generates those of the API from its OpenAPI.

import type { components, paths } from "../../../.types/api";

// The server sends every field, also those that have a default.
type Whole<T> = T extends object ? { [Key in keyof T]-?: Whole<T[Key]> } : T;
type WithoutPrefix<Path> = Path extends `/api/${infer Rest}` ? Rest : never;
type Operation<M extends Method, R extends string> = paths[`/api/${R}` & keyof paths][Lowercase<M>];
type Place<O> = O extends { parameters: infer P } ? Pick<P, ("path" | "query") & keyof P> : never;
type Content<C> = C extends { "application/json": infer Json } ? Json : Blob;
type Sending<O> = O extends { requestBody: { content: infer C } }
  ? { body: Content<C> }
  : O extends { requestBody?: never }
    ? { body?: never }
    : O extends { requestBody?: { content: infer C } }
      ? { body?: Content<C> }
      : never;
type Success<Responses> = Responses[(200 | 201 | 202) & keyof Responses];
type OptionalIfEmpty<T> = {} extends T ? [asked?: T] : [asked: T];

declare global {
  /** The API's models by name: `Api["NewGame"]`. */
  type Api = Whole<components["schemas"]>;
  type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** The routes that take a method, as OpenAPI writes them but without `/api/`. */
  type Route<M extends Method> = {
    [Path in keyof paths]: paths[Path][Lowercase<M>] extends undefined ? never : WithoutPrefix<Path>;
  }[keyof paths];
  /** What a route is sent: `Asked<"POST", "game">["body"]`. */
  type Asked<M extends Method, R extends string> = Place<Operation<M, R>> &
    Sending<Operation<M, R>> & { repeat?: boolean };
  /** What a route answers: `Answer<"GET", "state">`. */
  type Answer<M extends Method, R extends string> =
    Operation<M, R> extends { responses: infer Responses }
      ? Success<Responses> extends { content: infer C }
        ? Whole<Content<C>>
        : never
      : never;
  type RequestArguments<M extends Method, R extends string> = OptionalIfEmpty<Asked<M, R>>;
  type UrlArguments<R extends string> = OptionalIfEmpty<Place<Operation<"GET", R>> & { version?: string | number }>;

  /** What `el` takes as content. Anything false or empty is left out. */
  type Child = Node | string | number | false | null | undefined | Child[];
  type Properties<Tag extends keyof HTMLElementTagNameMap> = {
    [Key in keyof HTMLElementTagNameMap[Tag]]?: Key extends `on${string}` ? HTMLElementTagNameMap[Tag][Key] : unknown;
  } & { style?: Record<string, string | number>; [attribute: `${string}-${string}`]: unknown };
  type Tone = "good" | "bad" | "doubt" | "win" | "";

  interface Navigator {
    audioSession?: { type: string }; // only Safari has it
  }

  // The page is checked against ES2022. Of ES2023, Safari 15.4 has only these.
  interface Array<T> {
    findLast(test: (item: T, index: number) => unknown): T | undefined;
    findLastIndex(test: (item: T, index: number) => unknown): number;
  }
}
