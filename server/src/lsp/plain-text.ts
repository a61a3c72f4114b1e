/**
 * VS Code's notifications, prompts and language status turn `[text](command:…)` into a link that runs the command. Use this
 * on any text for them that may hold a name or a path from a project or a warehouse. The client imports it too.
 */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
