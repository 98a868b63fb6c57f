import AlertSupport
import Glibc
import XAlertKit

extension Program {
  /// Keeps this process's memory from core dumps and from the user's other processes.
  static func protectMemory() {
    var none = rlimit(rlim_cur: 0, rlim_max: 0)
    setrlimit(__rlimit_resource_t(RLIMIT_CORE.rawValue), &none)
    // The limit does not stop a dump that is piped to a handler. Swift cannot import `prctl`.
    typealias Control = @convention(c) (Int32, UInt, UInt, UInt, UInt) -> Int32
    let setDumpable: Int32 = 4
    guard let symbol = dlsym(nil, "prctl") else { return }
    _ = unsafeBitCast(symbol, to: Control.self)(setDumpable, 0, 0, 0, 0)
  }
}

extension Exit {
  /// Writes `secret` to stdout, leaving no copy, and gives the ending that adds the newline.
  package static func afterPrinting(_ secret: Secret) -> Exit {
    var bytes = secret.withUnsafeBytes(Charset.current.encode(utf8:))
    defer { explicit_bzero(&bytes, bytes.count) }
    return Output.standard.write(bytes) ? Exit(output: "\n") : .unwritable
  }
}
