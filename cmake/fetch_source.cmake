# Sets NAME_SOURCE to a dependency's source folder. Pass -DNAME_SOURCE=FOLDER to use your own copy.
function(fetch_source name)
  string(TOUPPER ${name}_SOURCE variable)
  if(DEFINED ${variable})
    return()
  endif()
  execute_process(
    COMMAND bash ${PROJECT_SOURCE_DIR}/tools/fetch-source ${name}
    OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE
    RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Could not fetch ${name}. The lines above say what to do.")
  endif()
  set(${variable} ${folder} PARENT_SCOPE)
endfunction()
