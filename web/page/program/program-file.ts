// The engine's limit on a program's length, in the encoding that takes the most bytes.
const MOST_BYTES = 4 * 2 ** 20;

export type FileProblem = 'tooLarge' | 'notText' | 'unreadable';

export function readProgramFile(file: File): Promise<{ text: string } | { problem: FileProblem }> {
  if (file.size > MOST_BYTES) return Promise.resolve({ problem: 'tooLarge' });
  return new Promise((resolve) => {
    // Unlike `file.text()`, it follows a byte-order mark, which Notepad's "Unicode" files have.
    const reader = new FileReader();
    reader.onerror = () => resolve({ problem: 'unreadable' });
    reader.onload = () => {
      const text = reader.result as string;
      resolve(text.includes('\uFFFD') || text.includes('\0') ? { problem: 'notText' } : { text });
    };
    reader.readAsText(file);
  });
}
