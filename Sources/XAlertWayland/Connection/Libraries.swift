import CXAlertWayland
import Glibc
import XAlertSupport

/// libwayland-client. It is opened on first use, so an alert on X11 neither loads nor needs it.
enum ClientLibrary {
  typealias Handle = OpaquePointer
  typealias Call = @convention(c) (Handle) -> Int32
  typealias Disposal = @convention(c) (Handle) -> Void
  typealias Arguments = UnsafePointer<wl_argument>
  typealias Dispatcher =
    @convention(c) (UnsafeRawPointer, Handle, UInt32, UnsafePointer<wl_message>, Arguments) -> Int32

  private static let newest: String = "wl_proxy_marshal_array_constructor_versioned"
  static let file: SharedObject = SharedObject("libwayland-client.so.0", with: newest)

  static let connect: @convention(c) (UnsafePointer<CChar>) -> Handle? = file["wl_display_connect"]
  static let disconnect: Disposal = file["wl_display_disconnect"]
  static let descriptor: Call = file["wl_display_get_fd"]
  static let flush: Call = file["wl_display_flush"]
  static let prepareRead: Call = file["wl_display_prepare_read"]
  static let readEvents: Call = file["wl_display_read_events"]
  static let dispatchPending: Call = file["wl_display_dispatch_pending"]
  static let roundTrip: Call = file["wl_display_roundtrip"]
  static let marshal:
    @convention(c) (Handle, UInt32, Arguments, AnyProxy.Interface?, UInt32) -> Handle? = file[
      newest]
  static let addDispatcher:
    @convention(c) (Handle, Dispatcher, UnsafeRawPointer, UnsafeRawPointer) -> Int32 = file[
      "wl_proxy_add_dispatcher"]
  static let userData: @convention(c) (Handle) -> UnsafeRawPointer? = file["wl_proxy_get_user_data"]
  static let destroy: Disposal = file["wl_proxy_destroy"]
}

/// libwayland-cursor, likewise.
enum CursorLibrary {
  typealias Handle = OpaquePointer
  typealias Name = UnsafePointer<CChar>

  static let file: SharedObject = SharedObject(
    "libwayland-cursor.so.0", with: "wl_cursor_theme_load")

  static let loadTheme: @convention(c) (Name, Int32, Handle) -> Handle? = file[
    "wl_cursor_theme_load"]
  static let find: @convention(c) (Handle, Name) -> UnsafePointer<wl_cursor>? = file[
    "wl_cursor_theme_get_cursor"]
  static let buffer: @convention(c) (UnsafePointer<wl_cursor_image>) -> Handle? = file[
    "wl_cursor_image_get_buffer"]
  static let destroyTheme: ClientLibrary.Disposal = file["wl_cursor_theme_destroy"]
}
