/** What a process has seen of something that it stands on. */
export interface Finding {
  /** Its row in `gotaltbot status`, such as `redis`. */
  part: string;
  state: 'up' | 'not-ready' | 'down';
  detail?: string | undefined;
  /** Of trouble that has not come yet. */
  warning?: string | undefined;
}
