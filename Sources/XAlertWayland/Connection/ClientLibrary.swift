import CXAlertWayland
import Glibc

/// libwayland-client. It is opened on first use, so an alert on X11 neither loads nor needs it.
struct ClientLibrary: Sendable {
  typealias Handle = OpaquePointer
  typealias Call = @convention(c) (Handle) -> Int32
  typealias Disposal = @convention(c) (Handle) -> Void
  typealias Dispatcher =
    @convention(c) (
      UnsafeRawPointer, Handle, UInt32, UnsafePointer<wl_message>, UnsafePointer<wl_argument>
    ) -> Int32

  static let shared: ClientLibrary? = try? ClientLibrary()

  let connect: @convention(c) (UnsafePointer<CChar>) -> Handle?
  let disconnect: Disposal
  let descriptor: Call
  let flush: Call
  let prepareRead: Call
  let readEvents: Call
  let dispatchPending: Call
  let roundTrip: Call
  let marshal:
    @convention(c) (
      Handle, UInt32, UnsafePointer<wl_argument>, UnsafePointer<wl_interface>?, UInt32
    )
      -> Handle?
  let addDispatcher:
    @convention(c) (Handle, Dispatcher, UnsafeRawPointer, UnsafeRawPointer) -> Int32
  let userData: @convention(c) (Handle) -> UnsafeRawPointer?
  let destroy: Disposal

  private init() throws(WaylandError) {
    let library = try SharedObject("libwayland-client.so.0")
    connect = try library.find("wl_display_connect")
    disconnect = try library.find("wl_display_disconnect")
    descriptor = try library.find("wl_display_get_fd")
    flush = try library.find("wl_display_flush")
    prepareRead = try library.find("wl_display_prepare_read")
    readEvents = try library.find("wl_display_read_events")
    dispatchPending = try library.find("wl_display_dispatch_pending")
    roundTrip = try library.find("wl_display_roundtrip")
    marshal = try library.find("wl_proxy_marshal_array_constructor_versioned")
    addDispatcher = try library.find("wl_proxy_add_dispatcher")
    userData = try library.find("wl_proxy_get_user_data")
    destroy = try library.find("wl_proxy_destroy")
  }
}

/// One of Wayland's libraries, which stays open.
struct SharedObject {
  private let handle: UnsafeMutableRawPointer

  init(_ name: String) throws(WaylandError) {
    guard let handle = dlopen(name, RTLD_LAZY | RTLD_LOCAL) else { throw .noLibrary }
    self.handle = handle
  }

  func find<Function>(_ name: String) throws(WaylandError) -> Function {
    guard let address = dlsym(handle, name) else { throw .noLibrary }
    return unsafeBitCast(address, to: Function.self)
  }
}
