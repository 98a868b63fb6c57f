/// A value that crosses a ``Wire``. One list of its parts serves to write it and to read it.
package protocol Wired {
  /// What reading starts from.
  static var blank: Self { get }
  mutating func cross(_ wire: inout Wire)
}

/// A packet between a session and one of its calls, as it is written or read. Both ends are on one
/// machine. What is missing from a packet reads as blank, so no bytes can crash the reader.
package struct Wire {
  package private(set) var bytes: [UInt8]
  /// How far it has been read. `nil` while it is written.
  private var place: Int?

  package init() { bytes = [] }
  package init(reading bytes: [UInt8]) { (self.bytes, place) = (bytes, 0) }

  /// What has not been read.
  package var rest: ArraySlice<UInt8> { bytes[(place ?? bytes.count)...] }

  package mutating func write<each Value: Wired>(_ values: repeat each Value) {
    for value in repeat each values {
      var copy = value
      copy.cross(&self)
    }
  }

  package mutating func read<Value: Wired>(_ type: Value.Type = Value.self) -> Value {
    var value = Value.blank
    value.cross(&self)
    return value
  }

  mutating func carry(_ value: inout some Wired) { value.cross(&self) }

  /// Carries one of `cases` by its place among them.
  mutating func carry<Value: Equatable>(_ value: inout Value, among cases: [Value]) {
    var index = cases.firstIndex(of: value) ?? 0
    carry(&index)
    value = cases[cases.indices.contains(index) ? index : 0]
  }

  /// Carries a value that is made from other values.
  mutating func carry<Value, Form: Wired>(
    _ value: inout Value, as form: Form, _ make: (Form) -> Value
  ) {
    var form = form
    carry(&form)
    if place != nil { value = make(form) }
  }

  /// Carries `count` bytes, or those that are left.
  fileprivate mutating func carry(bytes run: inout [UInt8], count: Int) {
    guard let start = place else { return bytes.append(contentsOf: run) }
    let end = start + count.clamped(0, bytes.count - start)
    (run, place) = (Array(bytes[start..<end]), end)
  }
}

extension Int: Wired {
  package static var blank: Int { 0 }

  package mutating func cross(_ wire: inout Wire) {
    var run = withUnsafeBytes(of: self, Array.init)
    wire.carry(bytes: &run, count: MemoryLayout<Int>.size)
    self =
      run.count < MemoryLayout<Int>.size
      ? 0 : run.withUnsafeBytes { $0.loadUnaligned(as: Int.self) }
  }
}

extension String: Wired {
  package static var blank: String { "" }

  package mutating func cross(_ wire: inout Wire) {
    var (run, count) = (Array(utf8), utf8.count)
    wire.carry(&count)
    wire.carry(bytes: &run, count: count)
    self = String(decoding: run, as: UTF8.self)
  }
}

extension Double: Wired {
  package static var blank: Double { 0 }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&self, as: Int(truncatingIfNeeded: bitPattern)) {
      let value = Double(bitPattern: UInt64(truncatingIfNeeded: $0))
      return value.isFinite ? value.clamped(-1e6, 1e6) : 0
    }
  }
}

extension Bool: Wired {
  package static var blank: Bool { false }
  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&self, as: self ? 1 : 0) { $0 != 0 }
  }
}

extension UInt32: Wired {
  package static var blank: UInt32 { 0 }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&self, as: Int(self)) { UInt32(truncatingIfNeeded: $0) }
  }
}

/// All processes share the clock that their times are on.
extension Duration: Wired {
  package static var blank: Duration { .zero }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&self, as: Int(self / .microseconds(1))) {
      .microseconds($0.clamped(-1 << 52, 1 << 52))
    }
  }
}

extension Optional: Wired where Wrapped: Wired {
  package static var blank: Wrapped? { nil }

  package mutating func cross(_ wire: inout Wire) {
    var (isPresent, value): (Bool, Wrapped) = (self != nil, self ?? Wrapped.blank)
    wire.carry(&isPresent)
    if isPresent { wire.carry(&value) }
    self = isPresent ? value : nil
  }
}

extension Array: Wired where Element: Wired {
  package static var blank: [Element] { [] }

  package mutating func cross(_ wire: inout Wire) {
    var length = count
    wire.carry(&length)
    if isEmpty { self = Array(repeating: Element.blank, count: length.clamped(0, wire.rest.count)) }
    for index in indices { wire.carry(&self[index]) }
  }
}
