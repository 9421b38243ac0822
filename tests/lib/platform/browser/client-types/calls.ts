// Compiled and never run. The compiler fails on an expected error that does not come.
import { client } from '@/lib/platform/browser/api';
import type { Reply } from '@/lib/platform/browser/http';
import type { Person } from '@/lib/platform/friends/contract';

const params = { id: 'ada' };
declare const action: 'block' | 'report';

client.get('/api/friends/{id}', { params }) satisfies Promise<Reply<Person>>;
client.post('/api/friends/{id}/report', { params, body: { note: '' }, attempts: 1 });
client.query('/api/realtime/token', { query: { game: 'player', id: 'ada' } });

// @ts-expect-error: no such path
client.get('/api/fiends');
// @ts-expect-error: not with this method
client.put('/api/friends', { body: params });
// @ts-expect-error: only reads can be queries
client.query('/api/friends/{id}/block', { params, body: {} });
// @ts-expect-error: params are missing
client.get('/api/friends/{id}');
// @ts-expect-error: a param of another name
client.get('/api/friends/{id}', { params: { name: 'Ada' } });
// @ts-expect-error: a param of another type
client.get('/api/friends/{id}', { params: { id: 1 } });
// @ts-expect-error: the route has no params
client.get('/api/friends', { params });
// @ts-expect-error: the query is missing
client.get('/api/realtime/token');
// @ts-expect-error: no such game
client.get('/api/realtime/token', { query: { game: 'chess', id: 'ada' } });
// @ts-expect-error: no such field
client.get('/api/realtime/token', { query: { game: 'player', id: 'ada', page: 2 } });
// @ts-expect-error: the route has no query
client.get('/api/friends', { query: { page: 2 } });
// @ts-expect-error: the body is missing
client.post('/api/friends/{id}/report', { params });
// @ts-expect-error: a field of another type
client.post('/api/friends/{id}/report', { params, body: { note: 1 } });
// @ts-expect-error: no such field
client.post('/api/friends/{id}/report', { params, body: { note: '', text: '' } });
// @ts-expect-error: the route has no body
client.delete('/api/friends/{id}', { params, body: {} });
// @ts-expect-error: the body fits only one of the two routes
client.post(`/api/friends/{id}/${action}`, { params, body: {} });
// @ts-expect-error: another answer
client.get('/api/friends') satisfies Promise<Reply<Person>>;
