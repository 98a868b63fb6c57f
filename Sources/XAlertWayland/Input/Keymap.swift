import CXAlertXkbCommon
import Glibc

/// A keyboard's layouts and the state of its modifiers.
final class Keymap {
  /// The modifiers that are down, latched and locked, and the layout's number.
  struct Modifiers {
    var down: UInt32 = 0
    var latched: UInt32 = 0
    var locked: UInt32 = 0
    var layout: UInt32 = 0

    /// As X has it.
    var mask: UInt32 { (down | latched | locked) & 0xFF | (layout & 3) << 13 }
    var isCapsLockOn: Bool { locked & 2 != 0 }
  }

  private static let sizeLimit: Int = 4 << 20
  private static let control: UInt32 = 4

  private let keymap: OpaquePointer
  private let state: OpaquePointer

  /// Compiles the text that a compositor has sent, which takes some milliseconds.
  init?(file: Descriptor, size: Int) {
    var text = [CChar](repeating: 0, count: min(size, Keymap.sizeLimit) + 1)
    guard pread(file.number, &text, text.count - 1, 0) > 0,
      let context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES)
    else { return nil }
    defer { xkb_context_unref(context) }
    xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL)
    guard
      let keymap = xkb_keymap_new_from_string(
        context, text, XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS)
    else { return nil }
    // The state keeps the keymap.
    defer { xkb_keymap_unref(keymap) }
    guard let state = xkb_state_new(keymap) else { return nil }
    (self.keymap, self.state) = (keymap, state)
  }

  deinit {
    xkb_state_unref(state)
  }

  /// The key's symbol with Shift, AltGr and the locks applied.
  func symbol(of code: UInt32, with modifiers: Modifiers) -> UInt32 {
    xkb_state_update_mask(
      state, modifiers.down & ~Keymap.control, modifiers.latched & ~Keymap.control,
      modifiers.locked, 0, 0, modifiers.layout)
    return xkb_state_key_get_one_sym(state, code)
  }

  /// The key's symbol with no modifier, in each layout.
  func plainSymbols(of code: UInt32) -> [UInt32] {
    (0..<xkb_keymap_num_layouts_for_key(keymap, code)).map { layout in
      var symbols: UnsafePointer<xkb_keysym_t>?
      xkb_keymap_key_get_syms_by_level(keymap, code, layout, 0, &symbols)
      return symbols?.pointee ?? 0
    }
  }

  func repeats(_ code: UInt32) -> Bool { xkb_keymap_key_repeats(keymap, code) != 0 }

  /// A layout's name, if there are several.
  func name(of layout: UInt32) -> String? {
    func name(_ index: UInt32) -> String? {
      xkb_keymap_layout_get_name(keymap, index).map { String(cString: $0) }
    }
    // GNOME lists a single layout twice.
    return Set((0..<xkb_keymap_num_layouts(keymap)).map(name)).count > 1 ? name(layout) : nil
  }
}
