import { window } from "vscode";
import { threadsRequest } from "./protocol";
import type { Server } from "./server";

/** With no `thread`, all threads count. */
export interface ThreadFilter {
  thread?: number;
}

/** @returns undefined if the user chose nothing */
export async function askForThread(server: Server): Promise<ThreadFilter | undefined> {
  const threads = await (await server.client()).sendRequest(threadsRequest, {});
  const rows = [
    { label: "All threads", filter: {} },
    ...threads.map(({ thread, description }) => ({
      label: `Thread ${thread}`,
      description,
      filter: { thread },
    })),
  ];
  const options = { title: "Filter by Thread", placeHolder: "Busiest first" };
  return (await window.showQuickPick(rows, options))?.filter;
}
