/** Holds the calls that met an expired session while a dialog asks for the password again. */

let ask: (() => Promise<boolean>) | null = null;
let asking: Promise<boolean> | null = null;

/** Returns the function that undoes it. */
export function onExpiry(handler: () => Promise<boolean>): () => void {
  ask = handler;
  return () => {
    ask = null;
  };
}

/** True once the same user is signed in again. Calls that expire together share one dialog. */
export async function signInAgain(): Promise<boolean> {
  if (!ask) return false;
  asking ??= ask().finally(() => {
    asking = null;
  });
  return asking;
}
