export const canSpeak = (): boolean => 'speechSynthesis' in window;

export function speak(words: string): void {
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = 'en-US';
  speechSynthesis.speak(utterance);
}

/** iOS lets a page speak only once it has spoken during a tap. So this speaks an empty phrase at the first one. */
export function unlockSpeechAtFirstTap(isWanted: () => boolean): void {
  function unlock(): void {
    if (canSpeak() && isWanted()) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  }
  addEventListener('click', unlock, { capture: true, once: true });
}
