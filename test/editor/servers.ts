import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';

// The suite shares the extension's process, so it sees every child that the extension starts.
const children: ChildProcess[] = [];
subscribe('child_process', (message) => children.push(message.process));

export function liveServers() {
  return children.filter(
    (child) =>
      child.spawnargs?.some((arg) => arg.endsWith('paimon-sql.js')) && (child.exitCode ?? child.signalCode) === null,
  );
}

export async function whileServerIsBusy(work: () => Promise<unknown>) {
  const [server] = liveServers();
  server.kill('SIGSTOP');
  try {
    await work();
  } finally {
    server.kill('SIGCONT');
  }
}
