import type { Diagnostic } from '@codemirror/lint';
import type { LiveProgram } from '../../engine/workers/live-answer.js';

/** Errors and notes for the editor to underline, with the text that they were found in. */
export interface EditorDiagnostics {
  text: string;
  list: Diagnostic[];
}

export function diagnosticsOf(
  status: LiveProgram['status'],
  answer: LiveProgram['answer'],
): EditorDiagnostics | undefined {
  const marked = (
    severity: 'error' | 'warning',
    { start, end }: { start?: number; end?: number },
    message: string,
  ) =>
    start === undefined || end === undefined ? [] : [{ from: start, to: end, severity, message }];
  if (status.is === 'failed') {
    const { text, error } = status;
    return { text, list: marked('error', error, `${error.message} ${error.hint ?? ''}`) };
  }
  return (
    answer && {
      text: answer.text,
      list: answer.result.notes.flatMap((note) => marked('warning', note, note.message)),
    }
  );
}
