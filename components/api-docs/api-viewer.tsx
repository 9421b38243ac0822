'use client';

import 'swagger-ui-dist/swagger-ui.css';
import './api-viewer.css';
import { useEffect, useRef } from 'react';
import SwaggerUI from 'swagger-ui-dist/swagger-ui-es-bundle.js';

/** Swagger UI. Its requests carry this browser's cookie, so they are made as its player. */
export default function ApiViewer() {
  const host = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const { classList } = document.documentElement;
    classList.add('dark-mode');
    SwaggerUI({
      domNode: host.current,
      url: '/api/openapi.json',
      // By default it would send the document's address to swagger.io.
      validatorUrl: null,
      docExpansion: 'none',
      deepLinking: true,
      tryItOutEnabled: true,
      displayRequestDuration: true,
      defaultModelsExpandDepth: -1,
    });
    return () => classList.remove('dark-mode');
  }, []);

  return <div ref={host} lang="en" className="api-viewer" />;
}
