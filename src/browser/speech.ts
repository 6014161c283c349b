export const canSpeak = (): boolean => 'speechSynthesis' in window;

export function speak(words: string): void {
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = 'en-US';
  speechSynthesis.speak(utterance);
}
