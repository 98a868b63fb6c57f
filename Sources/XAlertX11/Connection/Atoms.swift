import CXAlertX11
import XAlertCore

/// Every atom that we use, interned in one round trip.
struct Atoms {
  enum Name: String, CaseIterable {
    case ticket = "_XALERT_TICKET"
    case skipped = "_XALERT_SKIPPED"
    case top = "_XALERT_TOP"
    case marker = "_XALERT_WINDOW"
    case request = "_XALERT_REQUEST"
    case reply = "_XALERT_REPLY"
    case paste = "_XALERT_PASTE"
    case accessibilityBus = "AT_SPI_BUS"
    case utf8 = "UTF8_STRING"
    case clipboard = "CLIPBOARD"
    case targets = "TARGETS"
    case timestamp = "TIMESTAMP"
    case multiple = "MULTIPLE"
    case atomPair = "ATOM_PAIR"
    case text = "TEXT"
    case plainText = "text/plain;charset=utf-8"
    case clipboardManager = "CLIPBOARD_MANAGER"
    case saveTargets = "SAVE_TARGETS"
    case null = "NULL"
    case incremental = "INCR"
    case state = "WM_STATE"
    case protocols = "WM_PROTOCOLS"
    case deleteWindow = "WM_DELETE_WINDOW"
    case takeFocus = "WM_TAKE_FOCUS"
    case role = "WM_WINDOW_ROLE"
    case name = "_NET_WM_NAME"
    case pid = "_NET_WM_PID"
    case ping = "_NET_WM_PING"
    case userTime = "_NET_WM_USER_TIME"
    case startupID = "_NET_STARTUP_ID"
    case startupInfoBegin = "_NET_STARTUP_INFO_BEGIN"
    case startupInfo = "_NET_STARTUP_INFO"
    case windowType = "_NET_WM_WINDOW_TYPE"
    case dialogType = "_NET_WM_WINDOW_TYPE_DIALOG"
    case splashType = "_NET_WM_WINDOW_TYPE_SPLASH"
    case notificationType = "_NET_WM_WINDOW_TYPE_NOTIFICATION"
    case windowState = "_NET_WM_STATE"
    case demandsAttention = "_NET_WM_STATE_DEMANDS_ATTENTION"
    case hidden = "_NET_WM_STATE_HIDDEN"
    case modal = "_NET_WM_STATE_MODAL"
    case above = "_NET_WM_STATE_ABOVE"
    case sticky = "_NET_WM_STATE_STICKY"
    case skipTaskbar = "_NET_WM_STATE_SKIP_TASKBAR"
    case fullScreenMonitors = "_NET_WM_FULLSCREEN_MONITORS"
    case motifHints = "_MOTIF_WM_HINTS"
    case managerWindow = "_NET_SUPPORTING_WM_CHECK"
    case supported = "_NET_SUPPORTED"
    case frameExtents = "_NET_FRAME_EXTENTS"
    case icon = "_NET_WM_ICON"
    case shaded = "_NET_WM_STATE_SHADED"
    case desktop = "_NET_WM_DESKTOP"
    case saverStatus = "_SCREENSAVER_STATUS"
    case saverResponse = "_SCREENSAVER_RESPONSE"
    case saverVersion = "_SCREENSAVER_VERSION"
    case workArea = "_NET_WORKAREA"
    case strut = "_NET_WM_STRUT"
    case partialStrut = "_NET_WM_STRUT_PARTIAL"
    case clientList = "_NET_CLIENT_LIST"
    case activeWindow = "_NET_ACTIVE_WINDOW"
    case fullScreen = "_NET_WM_STATE_FULLSCREEN"
    case currentDesktop = "_NET_CURRENT_DESKTOP"
    case bypassCompositor = "_NET_WM_BYPASS_COMPOSITOR"
    case compositorShadow = "_COMPTON_SHADOW"
    case settings = "_XSETTINGS_SETTINGS"
    // These two end in the screen's number.
    case compositorSelection = "_NET_WM_CM_S"
    case settingsSelection = "_XSETTINGS_S"
  }

  private let values: [Atom]

  /// Asks for them all. The result waits for the answers.
  static func ask(_ xcb: OpaquePointer?, screen: Int32) -> () -> Atoms {
    let cookies = Name.allCases.map {
      let name = $0.rawValue + ($0.rawValue.hasSuffix("_S") ? "\(screen)" : "")
      return xcb_intern_atom(xcb, 0, UInt16(name.utf8.count), name)
    }
    return {
      Atoms(values: cookies.map { Atom(take(xcb_intern_atom_reply(xcb, $0, nil))?.atom ?? 0) })
    }
  }

  /// A case is stored as its position, which spares hashing its name.
  subscript(name: Name) -> Atom { values[Int(unsafeBitCast(name, to: UInt8.self))] }

  func selection(_ kind: Clipboard) -> Atom { kind == .primary ? .primary : self[.clipboard] }
}

/// Atoms that the protocol predefines. Their macros hold casts, which Swift does not import.
extension Atom {
  static let primary: Atom = 1
  static let atom: Atom = 4
  static let cardinal: Atom = 6
  static let integer: Atom = 19
  static let resourceManager: Atom = 23
  static let string: Atom = 31
  static let window: Atom = 33
  static let clientMachine: Atom = 36
  static let legacyName: Atom = 39
  static let windowClass: Atom = 67
  static let transientFor: Atom = 68
}
