/** Enough to find a quick trip on busy Wi-Fi, and few enough to forget a clock that has drifted. */
const TRIPS_KEPT = 8;

/** Translates the server's clock to `performance.now()`, from the times of pings and pongs. */
export class ServerClock {
  private trips: { length: number; offset: number }[] = [];

  get tripsMeasured(): number {
    return this.trips.length;
  }

  /** A phone's clock may stop while it sleeps, and a server's starts anew with the server. */
  forget(): void {
    this.trips = [];
  }

  measure(sent: number, serverTime: number, received: number): void {
    const trip = { length: received - sent, offset: serverTime - (sent + received) / 2 };
    this.trips = [...this.trips, trip].slice(-TRIPS_KEPT);
  }

  /** By the quickest trip, which had the least room to be lopsided; `null` before the first. */
  toLocal(serverTime: number): number | null {
    const [quickest] = [...this.trips].sort((a, b) => a.length - b.length);
    return quickest ? serverTime - quickest.offset : null;
  }
}
