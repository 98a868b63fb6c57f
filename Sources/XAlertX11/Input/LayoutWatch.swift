import CXAlertX11

/// Follows which keyboard layout is in use, from when it is first asked to.
final class LayoutWatch: EventListener {
  /// The layout's name, if there are several.
  private(set) var name: String?
  private var isStarted: Bool = false
  private var eventType: Int32?

  /// It takes round trips, so it waits for the first frame.
  func start() {
    guard !isStarted else { return }
    isStarted = true
    var (opcode, event, error): (Int32, Int32, Int32) = (0, 0, 0)
    var (major, minor) = (XkbMajorVersion, XkbMinorVersion)
    let keyboard = UInt32(XkbUseCoreKbd)
    guard XkbQueryExtension(display, &opcode, &event, &error, &major, &minor) != 0 else { return }
    eventType = event
    let interests = [
      (XkbStateNotify, UInt(XkbGroupStateMask)), (XkbNamesNotify, UInt(XkbGroupNamesMask)),
      (XkbNewKeyboardNotify, UInt(XkbNKN_KeycodesMask)),
    ]
    for (kind, details) in interests {
      XkbSelectEventDetails(display, keyboard, UInt32(kind), details, details)
    }
    name = readName()
  }

  override func handle(_ event: XEvent) {
    if event.type == eventType || (isStarted && event.type == MappingNotify) { isStale = true }
  }

  /// Windows are made later than this listener, and so report their status after it has run.
  override func reread() { name = readName() }

  private func readName() -> String? {
    guard connection.isAlive, let keyboard = XkbAllocKeyboard() else { return nil }
    defer { XkbFreeKeyboard(keyboard, 0, 1) }
    var state = XkbStateRec()
    guard XkbGetControls(display, UInt(XkbGroupsWrapMask), keyboard) == Success,
      keyboard.pointee.ctrls?.pointee.num_groups ?? 0 > 1,
      XkbGetNames(display, UInt32(XkbGroupNamesMask), keyboard) == Success,
      XkbGetState(display, UInt32(XkbUseCoreKbd), &state) == Success,
      let groups = keyboard.pointee.names?.pointee.groups
    else { return nil }
    return connection.name(of: [groups.0, groups.1, groups.2, groups.3][Int(state.group & 3)])
  }
}
