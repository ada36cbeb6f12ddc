cmake_minimum_required(VERSION 3.21)
project(Game LANGUAGES C)

find_package(Thorp REQUIRED)

thorp_add_pack(game_pack CONTENT content OUTPUT game.pack HEADER game_ids.h)

add_executable(game game.c)
target_link_libraries(game PRIVATE Thorp::runtime game_pack)
