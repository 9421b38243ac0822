/** The hash of the source that this code was built from. The bundlers write it in. */
export const BUILD = process.env.SPIELKISTE_BUILD ?? 'dev';

/** On every page and API answer: the build that the server runs. */
export const BUILD_HEADER = 'X-Build';
