/** Keeps the screen on where the browser allows, and reports whether it really is. Returns a way to stop. */
export function keepAwake(report: (awake: boolean) => void): () => void {
  const stopped = new AbortController();
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function ask(): Promise<void> {
    if (asking || (lock && !lock.released) || document.hidden || !('wakeLock' in navigator)) return;
    asking = true;
    try {
      lock = await navigator.wakeLock.request('screen');
      lock.addEventListener('release', () => report(false));
      if (stopped.signal.aborted) await lock.release();
      report(!lock.released);
    } catch {
      report(false);
    } finally {
      asking = false;
    }
  }

  // The lock is lost on leaving the page, and iOS grants it only after a tap.
  for (const event of ['visibilitychange', 'click', 'keydown'])
    document.addEventListener(event, ask, { signal: stopped.signal });
  void ask();
  return () => {
    stopped.abort();
    void lock?.release();
  };
}
