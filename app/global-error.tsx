'use client';

import './globals.css';

/** Shown when the layout itself fails, and with it the translations. So it speaks both languages. */
export default function GlobalError() {
  return (
    <html lang="en">
      <body className="grid min-h-dvh place-content-center justify-items-center gap-4 p-6 text-center font-sans">
        <title>Spielkiste</title>
        <h1 className="title text-6xl text-accent">Tilt!</h1>
        <p>Something went wrong on our side.</p>
        <p lang="de">Bei uns ist etwas schiefgegangen.</p>
        <button
          type="button"
          className="panel px-6 py-3 font-bold"
          onClick={() => location.reload()}
        >
          Reload · <span lang="de">Neu laden</span>
        </button>
      </body>
    </html>
  );
}
