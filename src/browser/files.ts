function saveByLink(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
}

/** An app on an iPhone's or iPad's Home Screen has no downloads, so there the file goes to the share sheet. */
const needsShareSheet = (file: File): boolean =>
  'standalone' in navigator && navigator.standalone === true && navigator.canShare?.({ files: [file] });

/** Call it during the tap, with no `await` before it, or iOS refuses to open the share sheet. */
export function download(name: string, text: string, type = 'application/json'): void {
  const file = new File([text], name, { type });
  if (!needsShareSheet(file)) return saveByLink(file);
  navigator.share({ files: [file] }).catch((error: DOMException) => {
    // These two mean that the reader closed the sheet, or tapped again while it was open.
    if (!['AbortError', 'InvalidStateError'].includes(error.name)) saveByLink(file);
  });
}

/** Unlike `file.text()`, this also reads what Windows editors save as UTF-16. */
export const readText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });
