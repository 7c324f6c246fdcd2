// React sends a page's slow parts last, in hidden elements, each with a one-line script that moves it into its place.
import type { WorkBudget } from '../limits';
import { isElement, type Element, type Node } from './element';
import { checkDepth } from './tree-limits';

/** `$RC` and `$RR` name a boundary and then its content. `$RS` names a segment and then its placeholder. */
export const STREAM_CALL = /\$R([CRS])\("([^"]{1,200})","([^"]{1,200})"/g;

/** The comments between which a Suspense boundary's fallback stands. */
const OPENS_BOUNDARY = /^(?:\$[?!~]?|&)$/;
const CLOSES_BOUNDARY = /^\/[$&]$/;

interface Move {
  segment: Element;
  /** It takes the place of a fallback too. */
  endsBoundary: boolean;
}

/** Puts each segment where its script would. Returns whether there was any. */
export function placeStreamedSegments(elements: readonly Element[], budget: WorkBudget): boolean {
  const moves = findMoves(elements);
  const segments = new Set<Node>([...moves.values()].map(({ segment }) => segment));

  function fill(nodes: readonly Node[], filled: Node[], depth: number): Node[] {
    checkDepth(depth);
    budget.spend(nodes.length);
    let openBoundaries = 0;
    for (const node of nodes) {
      const comment = 'data' in node ? node.data : '';
      if (openBoundaries > 0) {
        openBoundaries += Number(OPENS_BOUNDARY.test(comment)) - Number(CLOSES_BOUNDARY.test(comment));
        continue;
      }
      const move = moves.get(node);
      if (move) fill(move.segment.childNodes, filled, depth + 1);
      else if (!segments.has(node)) filled.push(node);
      if (move?.endsBoundary) openBoundaries = 1;
    }
    return filled;
  }

  const parents = new Set([...moves.keys(), ...segments].map((node) => (isElement(node) ? node.parent : undefined)));
  for (const parent of parents) if (parent && !segments.has(parent)) parent.childNodes = fill(parent.childNodes, [], 1);
  return moves.size > 0;
}

/** By the template element that marks each place. */
function findMoves(elements: readonly Element[]): Map<Node, Move> {
  const moves = new Map<Node, Move>();
  if (!elements.some((element) => element.tagName === 'template' && element.has('id'))) return moves;

  const byId = new Map(elements.toReversed().map((element) => [element.attribute('id'), element]));
  for (const { placeId, segmentId, endsBoundary } of elements.flatMap(instructionsIn)) {
    const [place, segment] = [byId.get(placeId), byId.get(segmentId)];
    if (place?.tagName !== 'template' || !segment?.parent || segment.contains(place) || moves.has(place)) continue;
    moves.set(place, { segment, endsBoundary });
    byId.delete(segmentId);
  }
  return moves;
}

function instructionsIn(element: Element): { placeId: string; segmentId: string; endsBoundary: boolean }[] {
  if (element.tagName === 'script') {
    return [...element.ownText.matchAll(STREAM_CALL)].map(([, call, first = '', second = '']) =>
      call === 'S'
        ? { placeId: second, segmentId: first, endsBoundary: false }
        : { placeId: first, segmentId: second, endsBoundary: true },
    );
  }
  // Where inline scripts are forbidden, the same is said in attributes.
  if (element.tagName !== 'template') return [];
  const [segmentId, boundaryId] = [element.attribute('data-sid'), element.attribute('data-bid')];
  const placeId = boundaryId ?? element.attribute('data-pid');
  return segmentId && placeId ? [{ placeId, segmentId, endsBoundary: boundaryId !== undefined }] : [];
}
