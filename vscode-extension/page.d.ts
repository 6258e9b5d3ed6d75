// What the flame graph's script finds in its page: two modules of d3, and perhaps an editor.
import * as hierarchy from "d3-hierarchy";
import * as selection from "d3-selection";

declare global {
  const d3: typeof hierarchy & typeof selection;
  type PlacedNode<Data> = hierarchy.HierarchyRectangularNode<Data>;
  type Stratify<Data> = hierarchy.StratifyOperator<Data>;
  type Partition<Data> = hierarchy.PartitionLayout<Data>;

  interface View {
    search: string;
    /** The names from the root down to the frame that is zoomed into. */
    zoom: string[];
  }

  interface Host {
    postMessage(place: { uri: string; line: number }): void;
  }

  interface Window {
    sledlensHost?: Host;
    acquireVsCodeApi?: () => Host & { getState(): View | undefined; setState(view: View): void };
  }
}
