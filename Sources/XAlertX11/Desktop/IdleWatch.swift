import CXAlertX11
import XAlertCore

/// Follows whether there has been input lately, with an alarm on the server's idle time.
final class IdleWatch: EventListener {
  private let milliseconds: Int32
  private let onChange: @MainActor (Bool) -> Void
  private var alarm: XSyncAlarm = 0
  private var alarmEvent: Int32?
  private var counter: XSyncCounter = 0
  private var isIdle: Bool = false

  init(
    after time: Duration, on connection: Connection, onChange: @escaping @MainActor (Bool) -> Void
  ) {
    milliseconds = max(1, Int32(clamping: Int(time.inSeconds * 1000)))
    self.onChange = onChange
    super.init(on: connection)
    var (major, minor): (Int32, Int32) = (0, 0)
    guard let event = connection.firstEvent(of: XSyncQueryExtension),
      XSyncInitialize(display, &major, &minor) != 0,
      let counter = connection.serverClock.counter(named: "IDLETIME")
    else { return }
    (alarmEvent, self.counter) = (event + XSyncAlarmNotify, XSyncCounter(counter))
    setAlarm()
  }

  func stop() {
    if alarm != 0, connection.isAlive { XSyncDestroyAlarm(display, alarm) }
    alarm = 0
  }

  override func handle(_ event: XEvent) {
    guard event.type == alarmEvent, alarm != 0,
      withUnsafeBytes(of: event, { $0.load(as: XSyncAlarmNotifyEvent.self) }).alarm == alarm
    else { return }
    isIdle.toggle()
    setAlarm()
    onChange(isIdle)
  }

  /// An alarm with no step goes off once, and at once if its test holds already.
  private func setAlarm() {
    stop()
    var values = XSyncAlarmAttributes()
    values.trigger.counter = counter
    values.trigger.test_type = isIdle ? XSyncNegativeComparison : XSyncPositiveComparison
    XSyncIntToValue(&values.trigger.wait_value, isIdle ? milliseconds - 1 : milliseconds)
    let given = XSyncCACounter | XSyncCATestType | XSyncCAValue | XSyncCADelta
    alarm = XSyncCreateAlarm(display, UInt(given), &values)
    connection.flush()
  }
}
