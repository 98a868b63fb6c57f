import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor
struct CacheFileTests {
  let scratch: Scratch
  let file: CacheFile

  init() throws {
    scratch = try Scratch()
    file = try #require(CacheFile("kept", in: ["XDG_CACHE_HOME": scratch.path]))
  }

  @Test func whatAWriterLeftHalfDoneGoesWithTheNextWrite() throws {
    try scratch.write("xalert/kept.new", "a longer text that was cut sh")
    file.write(Array("whole".utf8))
    #expect(file.read(limit: 99) == Array("whole".utf8))
    #expect(Files.names(in: scratch["xalert"]).sorted() == [".", "..", "kept"])
  }

  @Test func twoWritersNeverMix() throws {
    file.write([1])
    let other = open(try scratch.write("xalert/kept.new", "half"), O_WRONLY)
    defer { close(other) }
    try #require(flock(other, LOCK_EX) == 0)
    file.write([2])
    #expect(
      try file.read(limit: 99) == [1] && scratch.read("xalert/kept.new") == Array("half".utf8))
  }
}
