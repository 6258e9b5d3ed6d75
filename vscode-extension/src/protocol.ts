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

export const statusNotification = new NotificationType<Status>("sledlens/status");
export const detailsRequest = new RequestType<Place, Item[], void>("sledlens/details");
export const hottestRequest = new RequestType<{ limit: number }, Item[], void>("sledlens/hottest");
