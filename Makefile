PREFIX ?= /usr/local
RELEASE = swift build $$(scripts/release-flags)
DESKTOP_TESTS = scripts/run-tests $(SWIFT_FLAGS) --filter 'DesktopTests\..*($(or $(FILTER),.))'
export PKG_CONFIG_PATH := $(CURDIR)/.build/pkg-config$(PKG_CONFIG_PATH:%=:%)
SWIFT_FILES = Package.swift Sources Tests Examples

.PHONY: build run test test-desktops test-debian13 install uninstall deb dist check-release api pictures \
	gallery soak repeat-test bench fuzz parity launch-order translations check-generated lint format clean

build:
	@scripts/install-packages build
	$(RELEASE) --product xalert
	$(RELEASE) --product xalert-notifyd
	$(RELEASE) --product xalert-manual

run: build
	@scripts/install-packages demo
	@scripts/demo

test:
	@scripts/install-packages build demo test
	scripts/run-tests $(SWIFT_FLAGS) --filter '(UnitTests|DesktopTests)\..*($(or $(FILTER),.))'

test-desktops:
	@scripts/install-packages build demo test desktops
	XALERT_TEST_TAG=peers XALERT_GTK_EXAMPLE=1 $(DESKTOP_TESTS)
	XALERT_TEST_TAG=anyDisplay XALERT_TEST_SYSTEM=wayland $(DESKTOP_TESTS) --skip-build
	$(if $(FILTER),,$(MAKE) test-debian13)

test-debian13:
	@scripts/install-packages build
	swift build --build-tests $(SWIFT_FLAGS)
	@scripts/test-debian13 $(ON)

# Under sudo, swift is seldom on PATH, so what has been built is installed as it is.
install: $(if $(and $(SUDO_USER),$(wildcard .build/release/xalert-manual)),,build)
	scripts/install '$(DESTDIR)' '$(PREFIX)'

uninstall:
	scripts/install '$(DESTDIR)' '$(PREFIX)' --remove

deb: build
	@scripts/install-packages deb
	scripts/deb

dist: build
	@scripts/install-packages dist
	scripts/dist

check-release: deb dist
	@scripts/install-packages demo release
	swift build --target XAlertSwiftTesting $(SWIFT_FLAGS)
	scripts/api
	scripts/check-package
	scripts/check-library

api:
	swift build --target XAlertSwiftTesting
	scripts/api --record

pictures: build
	@scripts/install-packages demo test pictures
	scripts/pictures

gallery: build
	@scripts/install-packages demo test pictures
	scripts/gallery

soak:
	@scripts/install-packages build demo test soak
	$(RELEASE) --product xalert
	$(RELEASE) --product xalert-load
	.build/release/xalert-load soak $(or $(ALERTS),10000) $(or $(SEED),1)

repeat-test: build
	@scripts/install-packages demo
	@scripts/repeat-test $(or $(RUNS),1000)

bench: build
	@scripts/install-packages demo bench
	$(RELEASE) --product xalert-load
	@scripts/bench/run $(PARTS)

launch-order: build
	@scripts/install-packages demo test launch-order
	scripts/launch-order

fuzz:
	@scripts/install-packages build
	@scripts/fuzz

parity: build
	@scripts/install-packages demo test parity
	@scripts/parity

translations:
	@scripts/install-packages generated
	scripts/translations

# check-release does the same for the API's record and reference, which need a build.
check-generated:
	@scripts/install-packages build generated
	scripts/translations --check
	scripts/wayland-protocols
	git diff --exit-code --stat -- Sources/CXAlertWayland Sources/XAlertWayland/Connection/Proxy+Requests.swift

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

clean:
	rm -rf .build
