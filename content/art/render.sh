#!/bin/sh
# Draws the game's PNG files from the SVG files here. Needs rsvg-convert and pngquant.
set -eu
cd "$(dirname "$0")"
for drawing in */*.svg; do
    folder=$(dirname "$drawing")
    case $folder in
    portraits) target=../portraits ;;
    upper-fidget) target=../add-ons/upper-fidget/portraits ;;
    *) target=../scenarios/$folder/Sprites ;;
    esac
    rsvg-convert "$drawing" | pngquant --strip --nofs --speed 1 96 - >"$target/$(basename "$drawing" .svg).png"
done
