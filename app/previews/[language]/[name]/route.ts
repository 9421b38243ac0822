import { drawPreview } from '@/components/previews/picture';
import { findCard } from '@/lib/catalogue/previews/cards';
import { LANGUAGES } from '@/lib/platform/language';

/** About 100 kB each. Drawing one takes as long as rendering ten pages. */
const KEPT_PICTURES = 100;
const drawn = new Map<string, ReturnType<typeof drawPreview>>();

export async function GET(
  _: Request,
  { params }: { params: Promise<{ language: string; name: string }> },
) {
  const { language: asked, name } = await params;
  const language = LANGUAGES.find((each) => each === asked);
  const card = language && (await findCard(name, language));
  if (!card) {
    return new Response(null, { status: 404 });
  }

  // By what it shows, so that made-up ids all share one picture.
  const key = JSON.stringify(card);
  const picture = drawn.get(key) ?? drawPreview(card);
  picture.catch(() => drawn.delete(key));
  drawn.delete(key);
  drawn.set(key, picture);
  for (const oldest of [...drawn.keys()].slice(0, -KEPT_PICTURES)) {
    drawn.delete(oldest);
  }
  return new Response(await picture, {
    headers: {
      'Content-Type': 'image/jpeg',
      'Cache-Control': 'public, max-age=3600, s-maxage=3600',
    },
  });
}
