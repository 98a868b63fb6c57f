import CXAlertWayland
import Glibc
import XAlertCairo
import XAlertCore
import XAlertSupport

/// Pixels in memory that the compositor shares.
@MainActor
final class Buffer {
  private static let argb: Int = 0

  let bitmap: Bitmap
  let proxy: Proxy<WlBuffer>
  /// Whether the compositor may still read it.
  var isBusy: Bool = false
  var onRelease: (@MainActor () -> Void)?

  init(width: Int, height: Int, registry: Registry) throws(AlertError) {
    let (file, size) = (Descriptor(xalert_memory_file()), width * height * 4)
    // Every pixel is about to be written, and one fault for each page would cost more.
    guard file.number >= 0, ftruncate(file.number, size) == 0,
      let start = mmap(
        nil, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, file.number, 0),
      start != MAP_FAILED
    else {
      throw AlertError(
        .displayLost,
        "cannot share a picture with the compositor: \(systemError); free some memory or open files"
      )
    }
    let pixels = UnsafeMutableRawBufferPointer(start: start, count: size).bindMemory(
      to: UInt32.self)
    bitmap = Bitmap(pixels, width: width) { munmap($0.baseAddress, size) }
    let pool = registry[WlShm.self].createPool(file, size)
    proxy = pool.createBuffer(0, width, height, width * 4, Buffer.argb)
    proxy.follow { [weak self] _ in
      self?.isBusy = false
      self?.onRelease?()
    }
  }
}
