import Glibc

/// A library that stays open. Its functions may be used only if it `isUsable`.
package struct SharedObject: @unchecked Sendable {
  package let isUsable: Bool
  private let handle: UnsafeMutableRawPointer?

  /// A release with the `newest` of the functions that we use has the others too.
  package init(_ name: String, with newest: String) {
    handle = dlopen(name, RTLD_LAZY | RTLD_LOCAL)
    isUsable = handle != nil && dlsym(handle, newest) != nil
  }

  /// `nil` if the library or the function is missing.
  package func find<Function>(_ name: String) -> Function? {
    handle.flatMap { dlsym($0, name) }.map { unsafeBitCast($0, to: Function.self) }
  }

  package subscript<Function>(name: String) -> Function {
    unsafeBitCast(dlsym(handle, name), to: Function.self)
  }
}
