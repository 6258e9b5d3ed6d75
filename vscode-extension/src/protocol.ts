// What the server offers beyond plain LSP. docs/protocol.md describes each part.
import { NotificationType, RequestType } from "vscode-languageclient/node";

export interface Status {
  state: "loading" | "ready" | "empty" | "failed";
  summary: string;
  text: string;
  overlay: boolean;
  binaries: Binary[];
  problems: string[];
  trace?: string;
  baseline?: string;
  selected?: string;
}

export interface Binary {
  path: string;
  active: boolean;
  functions: number;
  probes: number;
}

export interface Place {
  uri: string;
  line: number;
}

export interface Item {
  label: string;
  description: string;
  location?: Place;
  copy: { label: string; text: string }[];
  children: Item[];
}

export type Order = "self" | "total" | "calls" | "max";

export interface Heat {
  line: number;
  level: number;
  description: string;
}

export interface Recording {
  program: string;
  folder: string;
  arguments: string[];
  log: string;
}

export const statusNotification = new NotificationType<Status>("sledlens/status");
export const detailsRequest = new RequestType<Place, Item[], void>("sledlens/details");
export const hottestRequest = new RequestType<
  { limit: number; sort: Order; thread?: number },
  Item[],
  void
>("sledlens/hottest");
export const threadsRequest = new RequestType<
  object,
  { thread: number; description: string }[],
  void
>("sledlens/threads");
export const heatRequest = new RequestType<{ uri: string }, Heat[], void>("sledlens/heat");
export const flameGraphRequest = new RequestType<
  { thread?: number },
  { html: string } | null,
  void
>("sledlens/flameGraph");
export const recordingsRequest = new RequestType<object, Recording[], void>("sledlens/recordings");
export const largestChangesRequest = new RequestType<{ limit: number }, Item[], void>(
  "sledlens/largestChanges",
);
