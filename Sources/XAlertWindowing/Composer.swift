import CXAlertXkbCommon
import Glibc
import XAlertSupport

/// Turns keysyms into text, with dead keys and Compose. It needs no installed locale, and no
/// input method server sees the keys, which may be a password.
final class Composer {
  private static let fallbackLocale: String = "en_US.UTF-8"
  private static let flags: xkb_compose_compile_flags = XKB_COMPOSE_COMPILE_NO_FLAGS

  /// Nil where the system has no Compose table. Each key then stands for itself.
  private let state: OpaquePointer?

  /// Reads the user's Compose file or the locale's, which takes some milliseconds.
  init(environment: Environment = .current) {
    guard let context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES) else {
      state = nil
      return
    }
    defer { xkb_context_unref(context) }
    xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL)
    let locale = environment["LC_ALL"] ?? environment["LC_CTYPE"] ?? environment["LANG"] ?? "C"
    // The tables of other character sets are small, and their text is not UTF-8.
    let unicodeLocale = locale.prefix { $0 != "." && $0 != "@" } + ".UTF-8"
    let own = Composer.makeState(
      xkb_compose_table_new_from_locale(context, String(unicodeLocale), Composer.flags))
    if let own, Composer.hasDeadKeys(own) {
      state = own
      return
    }
    // X11 has no table for this locale, even if the user's file includes it.
    xkb_compose_state_unref(own)
    // The last resort leaves out the user's file, which may be what is broken.
    let systemOnly = "include \"%L\"\n"
    state = Composer.makeState(
      xkb_compose_table_new_from_locale(context, Composer.fallbackLocale, Composer.flags)
        ?? xkb_compose_table_new_from_buffer(
          context, systemOnly, systemOnly.utf8.count, Composer.fallbackLocale,
          XKB_COMPOSE_FORMAT_TEXT_V1, Composer.flags))
  }

  deinit {
    xkb_compose_state_unref(state)
  }

  var isInSequence: Bool { state.map(xkb_compose_state_get_status) == XKB_COMPOSE_COMPOSING }

  /// What a key amounts to, or nil if it starts, continues or breaks off a sequence.
  func feed(_ symbol: UInt32) -> (symbol: UInt32, text: String)? {
    guard let state else { return (symbol, Composer.text(of: symbol)) }
    xkb_compose_state_feed(state, symbol)
    switch xkb_compose_state_get_status(state) {
    case XKB_COMPOSE_NOTHING: return (symbol, Composer.text(of: symbol))
    case XKB_COMPOSE_COMPOSED:
      defer { reset() }
      let size = Int(xkb_compose_state_get_utf8(state, nil, 0)) + 1
      let text = Composer.text(size: size) { xkb_compose_state_get_utf8(state, $0, size) }
      return (xkb_compose_state_get_one_sym(state), text)
    case XKB_COMPOSE_CANCELLED where ![XKB_KEY_Escape, XKB_KEY_BackSpace].contains(Int32(symbol)):
      // Those two only undo the sequence. Any other key that breaks it counts as itself.
      reset()
      return feed(symbol)
    default: return nil
    }
  }

  /// Forgets a sequence that has been started.
  func reset() {
    if let state { xkb_compose_state_reset(state) }
  }

  /// What a key types by itself.
  static func text(of symbol: UInt32) -> String {
    text(size: 8) { xkb_keysym_to_utf8(symbol, $0, 8) }
  }

  /// A keysym's name, such as `KP_Enter`.
  static func name(of symbol: UInt32) -> String {
    text(size: 64) { xkb_keysym_get_name(symbol, $0, 64) }
  }

  /// Takes over the reference to `table`.
  private static func makeState(_ table: OpaquePointer?) -> OpaquePointer? {
    defer { xkb_compose_table_unref(table) }
    return table.flatMap { xkb_compose_state_new($0, XKB_COMPOSE_STATE_NO_FLAGS) }
  }

  private static func hasDeadKeys(_ state: OpaquePointer) -> Bool {
    defer { xkb_compose_state_reset(state) }
    xkb_compose_state_feed(state, UInt32(XKB_KEY_dead_circumflex))
    return xkb_compose_state_get_status(state) == XKB_COMPOSE_COMPOSING
  }

  /// Control characters are not text.
  private static func text(size: Int, write: (UnsafeMutablePointer<CChar>) -> Int32) -> String {
    let buffer = UnsafeMutablePointer<CChar>.allocate(capacity: size)
    defer {
      explicit_bzero(buffer, size)
      buffer.deallocate()
    }
    guard write(buffer) > 0 else { return "" }
    let text = String(cString: buffer)
    return text.utf8.contains { $0 < 0x20 || $0 == 0x7F } ? "" : text
  }
}
