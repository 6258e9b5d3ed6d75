/** VS Code draws a hover's table with no space between its columns, so each cell gets some. */
export function spaceColumns(markdown: string): string {
  return markdown.replace(/^\| .* \|$/gm, (row) => row.replaceAll(" | ", "&emsp; | "));
}
