const KEPT = 20;

/** The replies to the latest requests. A request that is sent again after a lost reply is not carried out twice. */
export class Replies {
  private readonly byRequest = new Map<string, unknown>();

  once(request: string, job: () => unknown): unknown {
    const { byRequest } = this;
    if (!byRequest.has(request)) byRequest.set(request, job());
    const [oldest = ''] = byRequest.keys();
    if (byRequest.size > KEPT) byRequest.delete(oldest);
    return byRequest.get(request);
  }
}
