// Long enough for the browser to have begun reading the file.
const KEEP_URL_MS = 60_000;

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new Error('The picture could not be encoded.'));
    });
  });
}

/** A file that is made only when it is wanted. */
export interface Picture {
  name: string;
  make(): Promise<Blob>;
}

export async function savePicture(picture: Picture): Promise<void> {
  download(picture.name, await picture.make());
}
