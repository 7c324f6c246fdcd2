import { renderDocument } from '@gotalt/report';
import type { FastifyReply } from 'fastify';
import type { VNode } from 'preact';

export function sendPage(reply: FastifyReply, page: VNode): FastifyReply {
  return reply.type('text/html; charset=utf-8').send(renderDocument(page));
}
