import { window } from "vscode";
import { showPlaces } from "./itemList";
import { hottestRequest, type Order } from "./protocol";
import type { Server } from "./server";
import { askForThread, type ThreadFilter } from "./threadChoice";

const LIMIT = 200;
const ORDERS: Record<Order, string> = {
  self: "self time",
  total: "total time",
  calls: "number of calls",
  max: "slowest call",
};

/** The list of traced functions, with buttons that show it again in another order or for one thread. */
export async function showHottest(
  server: Server,
  sort: Order = "self",
  filter: ThreadFilter = {},
): Promise<void> {
  const client = await server.client();
  const items = await client.sendRequest(hottestRequest, { limit: LIMIT, sort, ...filter });
  const where = filter.thread === undefined ? "" : ` on thread ${filter.thread}`;
  await showPlaces(`Hottest functions${where}, by ${ORDERS[sort]}`, items, [
    {
      icon: "list-ordered",
      tooltip: "Sort by…",
      run: async () => showHottest(server, (await askForOrder()) ?? sort, filter),
    },
    {
      icon: "filter",
      tooltip: "Filter by Thread…",
      run: async () => showHottest(server, sort, (await askForThread(server)) ?? filter),
    },
  ]);
}

async function askForOrder(): Promise<Order | undefined> {
  const rows = Object.entries(ORDERS).map(([order, label]) => ({ label, order: order as Order }));
  return (await window.showQuickPick(rows, { title: "Sort by" }))?.order;
}
