import { NextIntlClientProvider } from 'next-intl';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

/** The text that a component first shows. A missing message throws. */
export function textOf(element, locale, messages) {
  const onError = (error) => {
    throw error;
  };
  const settings = { locale, messages, onError, timeZone: 'UTC' };
  const html = renderToStaticMarkup(createElement(NextIntlClientProvider, settings, element));
  return html.replace(/<[^>]*>/g, '');
}
