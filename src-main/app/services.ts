import type { Input, Output, ServiceName } from '#shared/contract';
import type { Workspace } from './workspace';

export type Services = {
  [N in ServiceName]: (input: Input<N>, app: Workspace) => Output<N> | Promise<Output<N>>;
};
