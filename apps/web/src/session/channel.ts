/** Tells whoever is observing. */
export class Channel<News = void> {
  private readonly observers = new Set<(news: News) => void>();

  /** Gives the function that stops observing, as an effect returns it. */
  observe(observer: (news: News) => void): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  tell(news: News): void {
    this.observers.forEach((observer) => observer(news));
  }
}
